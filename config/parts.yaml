# Every parameter of parts_detector, with its default.
# Copy this file, edit it, and launch with params_file:=<copy>.
# Lengths are in metres, and a length of 0 is not set. In a list, give every number a decimal point
# or none.
/**:
  ros__parameters:
    model: parts            # a bundled model, or the path of a model folder
    device: auto            # auto, cpu or cuda
    threads: 0              # CPU threads for the model; 0 leaves the choice to the back end
    score_threshold: model  # from 0 to 1, or `model` for the model's own
    roi: [0, 0, 0, 0]       # [x0, y0, x1, y1] in source pixels, to search; zeros for the whole image
    tile_width: 0           # source pixels; searches tiles of this width. 0 finds the scale by itself
    stale_after: 1.0        # seconds; diagnostics warn about older stamps and longer silences
    autostart: true         # false leaves configure and activate to a lifecycle manager
    diagnostics_period: 1.0 # seconds

    bit_depth: 0             # the bits in use in a 16-bit image; 0 learns them from the stream
    noiseless_camera: false  # true takes identical frames as new, as a simulator sends them

    rectified: auto          # true uses P and no distortion; auto does so for names like image_rect
    depth_tolerance: 0.02    # the most seconds between the stamps of an image and its depth
    depth_scale: 0.0         # metres in one unit of depth, if not the encoding's own
    depth_registered: false  # true takes depth in another frame id as registered

    on_request: false     # true processes frames, and publishes, only while a call waits
    detect_timeout: 5.0   # seconds that detect and grasps wait for an answer
    trigger_service: ""   # fires the camera for detect: a service or an action, or a list
    snapshot_folder: ""   # "" is aero_snapshots in the ROS home; each node has a subfolder

    pose_source: depth              # or plane, for a camera without depth
    plane_distance: 0.0             # from the camera to the work plane, along the optical axis
    plane_normal: [0.0, 0.0, -1.0]  # the work plane's, in the optical frame
    depth_noise: 0.001              # the deviation of one pixel; too low takes noise for obstacles

    tool: fingers          # or suction, or magnet
    # Fingers give no picks without the first three.
    gripper_opening: 0.0   # between the open fingers
    finger_width: 0.0      # along the part
    finger_thickness: 0.0  # in the direction of closing
    finger_gap: 0.0        # from the part to each finger, if they do not come down fully open
    # How far the fingertips go below a part's top. Unset, it is 3 mm, or 0.6 of a shank's width if
    # that is more. They stop at 0.6 of the part's height, and 0.5 mm above the ground.
    grasp_depth: 0.0
    cup_diameter: 0.0      # suction: the outside of the lip
    magnet_diameter: 0.0   # magnet: the diameter of its face
    magnet_reach: 0.0      # magnet: from how far it lifts your lightest part
    # The body: a cylinder, boxes or a mesh. A cup and a magnet need one. See docs/tools.md
    tool_length: 0.0       # from the tip to the body
    body_diameter: 0.0     # of a cylinder around all that is behind the tip
    body_boxes: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0]  # each box's middle and sides, in the flange's frame
    body_mesh: ""          # a file or a list, in the flange's frame
    body_mesh_unit: mm     # of STL, OBJ and PLY files: mm, cm, m or inch
    # Radians that a tool with a body may lean away from a wall. auto is 0.26, and 0 for a cup,
    # which needs bellows to seal when it leans.
    max_lean: auto
    tip_offset: [0.0, 0.0, 0.0]    # the tip in the flange's frame; grasps are then flange poses
    tip_rotation: [0.0, 0.0, 0.0]  # its roll, pitch and yaw there; fingers close along its y

    # For the grasps service. See docs/planner.md
    calibration: ""                  # the file from aero calibrate; "" keeps the optical frame
    # The joints in the postures: a name or a list. With "", fingers have one called gripper_width,
    # in metres between them, and a cup or a magnet has none.
    gripper_joints: ""
    # A joint's positions when closed and fully open: one pair, or one for each joint. Zeros mean 0
    # and half of gripper_opening, or 0 and 1 for a cup or a magnet, which grips at "closed".
    gripper_joint_range: [0.0, 0.0]
    gripper_squeeze: 0.001           # how much narrower than the part the fingers close
    gripper_effort: 0.0              # of each joint as it grips; 0 gives none

    bin_floor: [0.0, 0.0, 0.0]     # the middle of the bin's floor, in the optical frame
    bin_size: [0.0, 0.0, 0.0]      # inside: x, y, and the height of the walls
    bin_rotation: [0.0, 0.0, 0.0]  # roll, pitch, yaw in radians; zeros for a camera straight above
    # `aero teach` finds those, and these too.
    bin_wall_heights: [0.0, 0.0, 0.0, 0.0]  # at -x, +x, -y and +y; 0 takes bin_size's
    bin_wall_flares: [0.0, 0.0, 0.0, 0.0]   # how far each wall's top stands out beyond the floor
    follow_bin: false           # true finds the bin again in each capture
    bin_neighbours: [0.0, 0.0]  # the x and y of each bin like it, in its frame
    bin_background: ""          # its picture and its heights without the parts
    bin_blind_spots: ""         # older taught files have this in place of bin_background
    smallest_part: 0.0          # the width that keeps a bin from EMPTY; unset, the thinnest part's, or 0.003
    bins: ""                    # or a taught file for each of several bins, with its own parts

    parts: ""        # what the bin may hold: catalogue names, mesh files, folders. See docs/cad.md
    parts_unit: mm   # of STL, OBJ, PLY and grip files: mm, cm, m or inch
    pick_parts: ""   # the ones wanted now; "" for all
    enough_picks: 0  # stops fitting after so many sure picks; 0 fits all that is needed
    pick_unknown: false  # true also offers objects that are neither detected nor verified

    pick_classes: ""  # the wanted classes: a name or a list; "" for all
    # Limits on a pick's bbox.size. A bolt's width is its shank's.
    min_width: 0.0
    max_width: 0.0
    min_length: 0.0
    max_length: 0.0
    min_visibility: 0.85  # the least share of a pick that must be visible
    max_tilt: 0.7         # radians from level, of the part and of the tool
    prefer_known_direction: true  # bolts with an unknown head end rank last

    retry_after: 30.0           # seconds that a failed pick stays at the back
    snapshot_on_failure: false  # true saves the frame of each failed pick
    snapshot_quota: 500.0       # megabytes for those; the oldest go first
