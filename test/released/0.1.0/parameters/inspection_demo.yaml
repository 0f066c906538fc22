# What demo:=true sets: its pictures are drawn blades.
/**:
  ros__parameters:
    model: borescope
