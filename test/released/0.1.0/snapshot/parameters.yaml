/**:
  ros__parameters:
    bin_floor:
    - 0.0
    - 0.0
    - 0.0
    bin_rotation:
    - 0.0
    - 0.0
    - 0.0
    bin_size:
    - 0.0
    - 0.0
    - 0.0
    depth_noise: 0.001
    depth_registered: false
    depth_scale: 0.0
    depth_tolerance: 0.02
    detect_timeout: 60
    device: cpu
    finger_gap: 0.0
    finger_thickness: 0.002
    finger_width: 0.006
    grasp_depth: 0.003
    gripper_opening: 0.032
    max_length: 0.0
    max_tilt: 0.7
    max_width: 0.0
    min_length: 0.0
    min_visibility: 0.85
    min_width: 0.0
    model: parts
    pick_classes: ''
    plane_distance: 0.0
    plane_normal:
    - 0.0
    - 0.0
    - -1.0
    pose_source: depth
    rectified: auto
    retry_after: 30.0
    roi:
    - 0
    - 0
    - 0
    - 0
    score_threshold: model
    snapshot_folder: ''
    snapshot_quota: 500.0
    stale_after: 1.0
    threads: 0
    tile_width: 0
