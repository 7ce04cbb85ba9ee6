"""A card set to and from the rows of a spreadsheet, by way of its cards' schema."""
