/* A mesh is found in a shrunk copy of the picture, and so is only roughly on its lines. */
#pragma once

#include "vision/mesh.h"

/* The mesh with each corner moved to the middle of its lines in the picture itself. */
Mesh mesh_polished(const Image *image, const Mesh *mesh);
