"""The home page, and what spans a whole account: adopting a guest at sign-in, and deletion."""
