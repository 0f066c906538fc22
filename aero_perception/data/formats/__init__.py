"""One module for each label format, and the parts that they share."""
