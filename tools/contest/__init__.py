"""A client for the UEC Computer Daihinmin Convention, whose game is the Contest preset for five."""
