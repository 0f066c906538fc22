"""Label formats, data sets and augmentation."""
