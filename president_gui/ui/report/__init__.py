"""The page that ends a match."""
