"""The ops that are named after the methods of crypto.subtle."""
