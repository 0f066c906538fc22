# The defaults of parts_detector. Copy this file, edit it, and launch with params_file:=<copy>.
/**:
  ros__parameters:
    model: parts            # a bundled model, or the path of a model folder
    device: auto            # auto, cpu or cuda
    threads: 0              # CPU threads for the model; 0 leaves the choice to the back end
    score_threshold: model  # from 0 to 1, or `model` for the model's own
    roi: [0, 0, 0, 0]       # [x0, y0, x1, y1] in source pixels; zeros for the whole image
    stale_after: 1.0        # seconds; diagnostics warn about older stamps and longer silences
    autostart: true         # false leaves configure and activate to a lifecycle manager
