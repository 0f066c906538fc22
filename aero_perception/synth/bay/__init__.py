"""`aero synth bay`: engine bays as the cart sees them."""
