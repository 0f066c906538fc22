# What demo:=true sets: the simulated approach has depth, and its bay is the kind the model knows.
/**:
  ros__parameters:
    model: mounts
    target_class: front_mount
    stale_after: 5.0  # so that a slow computer shows targets too; far too long for a real cart
