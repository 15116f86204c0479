"""Trains the network that reads a cell, and prints src/vision/model.c. See docs/photos.md."""

import argparse
import sys
from typing import Any

import cv2
import numpy as np
import torch
from cells import PATCH, TURNED, Artist
from torch import nn
from torch.nn import functional

SEED = 1
BATCH = 128
LARGEST_WEIGHT = 31  # six bits, with a sign
CLASSES = TURNED + 1

# Each is a convolution: its side, stride, padding and outputs. The last gives the classes, and
# then whether there is handwriting, loose marks, and each of the nine marks.
LAYERS = [(5, 2, 2, 24), (3, 2, 1, 32), (3, 1, 1, 32), (3, 2, 1, 40), (4, 1, 0, 56), (1, 1, 0, 24)]


def draw(count: int) -> tuple[Any, Any]:
    artist = Artist(SEED)
    patches = np.empty((count, 1, PATCH, PATCH), np.float16)
    labels = np.empty((count, 12), np.int8)
    for i in range(count):
        patches[i, 0], label = artist.cell()
        labels[i] = label.row()
    return torch.from_numpy(patches), torch.from_numpy(labels)


def network() -> Any:
    parts, inputs = [], 1
    for side, stride, padding, outputs in LAYERS:
        parts += [nn.Conv2d(inputs, outputs, side, stride, padding), nn.BatchNorm2d(outputs)]
        parts.append(nn.ReLU(inplace=True))
        inputs = outputs
    return nn.Sequential(*parts[:-2]).to(memory_format=torch.channels_last)


def loss_of(answers: Any, labels: Any) -> Any:
    digit = functional.cross_entropy(answers[:, :CLASSES], labels[:, 0].long())
    rest = functional.binary_cross_entropy_with_logits(
        answers[:, CLASSES : CLASSES + 11], labels[:, 1:].float()
    )
    return digit + 5 * rest


def train(model: Any, patches: Any, labels: Any, epochs: int) -> None:
    steps = len(patches) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, epochs * steps, pct_start=0.15)
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(patches))[: steps * BATCH].view(steps, BATCH):
            loss = loss_of(model(patches[batch].float()).flatten(1), labels[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / steps:.4f}", file=sys.stderr)
    model.eval()


def folded(model: Any) -> list[Any]:
    """The convolutions, with each normalisation worked into the one before it."""
    pairs = zip(model[:-1:3], model[1::3], strict=True)
    return [*(nn.utils.fuse_conv_bn_eval(*pair) for pair in pairs), model[-1]]


def c_array(declaration: str, values: list[str], per_line: int) -> str:
    lines = (",".join(values[i : i + per_line]) for i in range(0, len(values), per_line))
    return f"const {declaration}[] = {{\n" + ",\n".join(lines) + "};\n"


def c_source(model: Any) -> str:
    weights, units = [], []
    for layer in folded(model):
        exact = layer.weight.detach().numpy().transpose(2, 3, 1, 0)
        scales = np.abs(exact).max(axis=(0, 1, 2)) / LARGEST_WEIGHT
        weights += (np.rint(exact / scales).astype(int).ravel() + 32).tolist()
        units += [
            f"{{{s:.4e}F,{b:.4e}F}}" for s, b in zip(scales, layer.bias.tolist(), strict=True)
        ]
    bits = np.unpackbits(np.array(weights, np.uint8)[:, None], axis=1)[:, 2:]
    shapes = [f"{{{','.join(map(str, layer))}}}" for layer in LAYERS]
    return (
        "/* Written by scripts/photo_model/train.py. */\n"
        '#include "vision/model.h"\n\n/* clang-format off */\n'
        + c_array("Layer model_layers", shapes, 6)
        + c_array("Unit model_units", units, 3)
        + c_array("uint8_t model_weights", [str(byte) for byte in np.packbits(bits)], 24)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cells", type=int, default=400_000)
    parser.add_argument("--epochs", type=int, default=8)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    model = network()
    train(model, *draw(arguments.cells), arguments.epochs)
    sys.stdout.write(c_source(model))


if __name__ == "__main__":
    main()
