"""What a player would notice of a bad link, measured on the test bed's virtual clock."""
