"""Lays a mesh onto a picture and its depth: what the parts node and the cart share."""
