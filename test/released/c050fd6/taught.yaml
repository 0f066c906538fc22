# The parameters of the parts node, written by aero teach. Lengths are in metres, and angles in
# radians. Launch with params_file:=<this file>.
# The bin's floor is 120 x 81 mm, with walls of 40 mm. It is 0.496 m from the camera, which is
# tilted by 0 degrees.
# Depth noise is 0.49 mm.
# The model sees 0.95 mm a pixel, and finds no part here. Parts under 29 mm long are too small in
# the picture to be found well. Move the camera nearer for those.
# 17% of the floor has no depth.
# The bin is empty. Those places are remembered, and count as bare while the picture there stays the
# same.
/**:
  ros__parameters:
    # The region to search, in source pixels, cropped before resizing
    roi: [125, 98, 275, 202]
    # The middle of the bin's floor in the optical frame
    bin_floor: [0.0, 0.0, 0.496]
    # The inside of the bin along its x and y, and the height of its walls
    bin_size: [0.1203, 0.0807, 0.04]
    # The bin's roll, pitch and yaw; with zeros the camera looks straight down
    bin_rotation: [0.0003, 0.0, 0.0001]
    # The heights of the walls at -x, +x, -y and +y; 0 takes bin_size's
    bin_wall_heights: [0.04, 0.04, 0.0399, 0.0399]
    # How far the top of each of those walls stands out beyond the floor
    bin_wall_flares: [0.0034, 0.0034, 0.0027, 0.0027]
    # The deviation of one depth pixel at the parts
    depth_noise: 0.00049
    # Whether to find the bin again in each capture, and move the roi with it
    follow_bin: true
    # The x and y of each bin like it, in its own frame, so that none is taken for it
    bin_neighbours: [0.0, 0.0]
    # Where the empty bin has no depth, and how it looks there
    bin_blind_spots: "iVBORw0KGgoAAAANSUhEUgAAADwAAAApCAYAAABp50paAAABDUlEQVRo3u2YTQ4EERCFEfeeuUQ7gmMybRKJaFpZ+rASavOq3qs/7ZxTOx29OoDrur5a64/3fmgbY1RmdcDGGHUDboJ7RPe2Wx5wAlaCy/eWE/4OwmlUv6sUB3goAQKITOtM55Z+87EUGpdUrmld6hoBOGVqqa4RlA4h7Kfh0Xu+G4qGe41GbYMpS6P6i+m0tqzDM7rGJq2eri1Zu62/5SOcarCkpURFWJKhMQsAyQyMWwBsOR5KnYDcab1RG0FpadLaalrCZOkyujXA1h+i8ZB2XYiyNKNfTNKaeUOUpZmoozQsiTRaw8jxcNYxJ0ufaWlxwPUyHk/pehl/9tJkLScbuwNQXOPR21y2xsUfvBGTzYyKhzIAAAAASUVORK5CYII="

    # As you gave them
    gripper_opening: 0.026
    finger_width: 0.008
    finger_thickness: 0.004
