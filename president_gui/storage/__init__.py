"""What is kept on disk.

The truth is the settings, the match files (`library`) and two logs (`practice`, `people`).
`index` copies what lists and statistics need of them into a `database` that can be deleted at any time.
`history`, `daily`, `statistics` and `ratings` are queries of it.
"""
