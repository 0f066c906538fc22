"""Meshes as users bring them."""

import numpy as np
import trimesh
from scipy.spatial.transform import Rotation

HEAD_TO_TIP = np.array([2, -1, 2]) / 3


def rivet():
    """30 mm long, and askew in its file."""
    profile = [(0, 0), (6, 0), (6, 4), (3, 4), (3, 30), (0, 30)]
    mesh = trimesh.creation.revolve(profile, sections=16)
    mesh.vertices = Rotation.align_vectors([HEAD_TO_TIP], [[0, 0, 1]])[0].apply(mesh.vertices) + 70
    return mesh


def step_block(size_mm):
    """A STEP file of a box, as a shell of six flat faces."""
    lines = []

    def add(entity):
        lines.append(f"#{len(lines) + 1}={entity};")
        return f"#{len(lines)}"

    def triple(kind, values):
        return add(f"{kind}('',({','.join(f'{value:.1f}' for value in values)}))")

    faces = []
    for axis, side in np.ndindex(3, 2):
        u, v, normal = np.roll(np.eye(3), -axis - 1, axis=0)
        ring = [
            (side * normal + a * u + b * v) * size_mm for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))
        ]
        points = [triple("CARTESIAN_POINT", each) for each in ring[:: 1 if side else -1]]
        loop = add(f"POLY_LOOP('',({','.join(points)}))")
        bound = add(f"FACE_OUTER_BOUND('',{loop},.T.)")
        axes = triple("DIRECTION", normal * (2 * side - 1)), triple("DIRECTION", u)
        frame = add(f"AXIS2_PLACEMENT_3D('',{points[0]},{axes[0]},{axes[1]})")
        plane = add(f"PLANE('',{frame})")
        faces.append(add(f"FACE_SURFACE('',({bound}),{plane},.T.)"))
    shell = add(f"CLOSED_SHELL('',({','.join(faces)}))")
    solid = add(f"FACETED_BREP('',{shell})")
    unit = add("(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT(.MILLI.,.METRE.))")
    context = add(
        f"(GEOMETRIC_REPRESENTATION_CONTEXT(3)GLOBAL_UNIT_ASSIGNED_CONTEXT(({unit}))"
        "REPRESENTATION_CONTEXT('',''))"
    )
    shape = add(f"FACETED_BREP_SHAPE_REPRESENTATION('',({solid}),{context})")
    application = add("APPLICATION_CONTEXT('')")
    discipline = add(f"PRODUCT_CONTEXT('',{application},'mechanical')")
    product = add(f"PRODUCT('block','block','',({discipline}))")
    formation = add(f"PRODUCT_DEFINITION_FORMATION('','',{product})")
    stage = add(f"PRODUCT_DEFINITION_CONTEXT('part definition',{application},'design')")
    definition = add(f"PRODUCT_DEFINITION('','',{formation},{stage})")
    defined_shape = add(f"PRODUCT_DEFINITION_SHAPE('','',{definition})")
    add(f"SHAPE_DEFINITION_REPRESENTATION({defined_shape},{shape})")
    header = "FILE_DESCRIPTION((''),'2;1');FILE_NAME('','',(''),(''),'','','');"
    header += "FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));"
    parts = ["ISO-10303-21;", "HEADER;", header, "ENDSEC;", "DATA;", *lines, "ENDSEC;"]
    return "\n".join([*parts, "END-ISO-10303-21;", ""])


def open_bin():
    """100 x 60 mm inside and 38 deep, with a floor and walls of 2 mm. It opens along -y."""
    slabs = [((104, 64, 2), (0, 0, 1))]
    slabs += [((104, 2, 40), (0, 31 * side, 20)) for side in (-1, 1)]
    slabs += [((2, 64, 40), (51 * side, 0, 20)) for side in (-1, 1)]
    mesh = trimesh.util.concatenate(
        [trimesh.creation.box(size).apply_translation(place) for size, place in slabs]
    )
    mesh.vertices = Rotation.from_euler("zx", [90, 90], degrees=True).apply(mesh.vertices) + 300
    return mesh
