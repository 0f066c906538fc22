# The defaults of mount_detector. Copy this file, edit it, and launch with params_file:=<copy>.
# Lengths are in metres, and a length of 0 is not set.
/**:
  ros__parameters:
    target_class: ""   # front_mount or rear_mount; there is no target without it
    mount_size: 0.0    # its width as the labels' boxes span it; needed where there is no depth
    confirm_frames: 3  # frames in a row before a mount becomes the target; 2 to 100

    mount_mesh: ""            # its mesh, of up to 50,000 triangles; it stands in for mount_size
    mount_mesh_unit: mm       # mm, cm, m or inch, if the file states none
    mount_mesh_axes: "+z +y"  # the mesh's axis that points at the cart, and the one that points up
    other_class: ""           # a second mount; the line to it gives the orientation
    # For example, [0.1, 0.0, -2.0] is 0.1 m to the right and 2 m deeper in the bay.
    other_position: [0.0, 0.0, 0.0]  # its middle from the target's: right, up, towards the cart

    # Left empty, the bundled model runs and gives no target, as it knows only simulated bays.
    model: ""
    device: auto            # auto, cpu or cuda
    threads: 0              # CPU threads for the model; 0 leaves the choice to the back end
    score_threshold: model  # from 0 to 1, or `model` for the model's own
    roi: [0, 0, 0, 0]       # [x0, y0, x1, y1] in source pixels; zeros for the whole image
    tile_width: 0           # source pixels; also searches tiles of this width. 0 for none
    stale_after: 0.5        # seconds; an older image gives no target
    autostart: true         # false leaves configure and activate to a lifecycle manager
    diagnostics_period: 1.0 # seconds

    bit_depth: 0             # the bits in use in a 16-bit image; 0 learns them from the stream
    noiseless_camera: false  # true takes identical frames as new, as a simulator sends them

    rectified: auto          # true, false, or auto for topics named like image_rect
    depth_tolerance: 0.02    # seconds between the stamps of an image and its depth
    depth_scale: 0.0         # metres in one unit of depth, if not the encoding's own
    depth_registered: false  # true takes depth in another frame id as registered

    on_request: false     # true processes frames only for the detect service
    detect_timeout: 5.0   # seconds
    trigger_service: ""   # fires the camera for detect: a service or an action, or a list
    snapshot_folder: ""   # "" is aero_snapshots in the ROS home
