# What demo:=true sets: a made-up gripper, so that there are picks to look at.
/**:
  ros__parameters:
    gripper_opening: 0.032
    finger_width: 0.006
    finger_thickness: 0.002
