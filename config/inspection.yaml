# The defaults of defect_detector. Copy this file, edit it, and launch with params_file:=<copy>.
/**:
  ros__parameters:
    model: surface          # surface, borescope, or the path of a model folder
    device: auto            # auto, cpu or cuda
    threads: 0              # CPU threads for the model; 0 leaves the choice to the back end
    score_threshold: model  # from 0 to 1, or `model` for the model's own
    roi: [0, 0, 0, 0]       # [x0, y0, x1, y1] in source pixels; zeros for the whole image
    tile_width: 0           # source pixels; also searches tiles of this width. 0 for none
    stale_after: 1.0        # seconds; diagnostics warn about older images
    autostart: true         # false leaves configure and activate to a lifecycle manager
    diagnostics_period: 1.0 # seconds

    bit_depth: 0             # the bits in use in a 16-bit image; 0 learns them from the stream
    noiseless_camera: false  # true takes identical frames as new, as a simulator sends them
    inspect_unfamiliar: false  # true also inspects images unlike those the model learned from

    on_request: false     # true processes frames only for the detect service
    detect_timeout: 5.0   # seconds
    trigger_service: ""   # fires the camera for detect: a service or an action, or a list
    snapshot_folder: ""   # "" is aero_snapshots in the ROS home
