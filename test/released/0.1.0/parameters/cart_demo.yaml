# What demo:=true sets: the simulated approach has depth, and its bay is the kind the model knows.
/**:
  ros__parameters:
    model: mounts
    target_class: front_mount
