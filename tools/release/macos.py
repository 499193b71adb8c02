"""What President.app tells macOS about itself."""

_MATCH_TYPE = "games.president.match"
_MATCH_NAME = "President match"

INFO = {
    "LSApplicationCategoryType": "public.app-category.card-games",
    "LSMinimumSystemVersion": "14.0",  # that of the numpy wheel which pip chooses on a current Mac
    "NSHighResolutionCapable": True,
    # Finder passes a double-clicked file as an event, which SDL hands to the game as a dropped file.
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": _MATCH_NAME,
            "CFBundleTypeRole": "Viewer",  # the game plays on in a copy
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_MATCH_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _MATCH_TYPE,
            "UTTypeDescription": _MATCH_NAME,
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["president"]},
        }
    ],
}
