"""The messages that span matches: lists of them, records, challenges and leagues."""
