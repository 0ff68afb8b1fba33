"""Reading what people type, writing safely, and the user's folders."""
