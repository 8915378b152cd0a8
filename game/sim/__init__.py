"""The rules that both the server and a predicting client run. No I/O and no clock."""
