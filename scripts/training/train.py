"""Trains the network that recognises drawings, and writes its weights into models/."""

import argparse
import struct
from pathlib import Path

import numpy as np
import torch
from drawings import CHANNELS, ROOT, Drawing, Renderer, known_things, read_drawings, varied
from torch import Tensor, nn
from torch.nn import functional

# Outputs, kernel size and stride. server/games/activity/computer/network.c has the same table.
LAYERS = [(32, 4, 2), (64, 3, 2), (64, 3, 1), (128, 3, 2), (128, 3, 1), (384, 1, 1)]
BATCH = 256


class Convolution(nn.Module):
    """Keeps its weights as a matrix, which is what Muon takes, in the order that the C code reads."""

    def __init__(self, inputs: int, outputs: int, size: int, stride: int) -> None:
        super().__init__()
        self.size, self.stride = size, stride
        self.weights = nn.Parameter(nn.init.orthogonal_(torch.empty(outputs, size * size * inputs)))
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, image: Tensor) -> Tensor:
        kernel = self.weights.view(len(self.weights), self.size, self.size, -1).permute(0, 3, 1, 2)
        return self.norm(functional.conv2d(image, kernel, None, self.stride, (self.size - 1) // 2)).relu_()

    def folded(self) -> tuple[Tensor, Tensor]:
        assert self.norm.running_var is not None and self.norm.running_mean is not None
        gain = self.norm.weight / (self.norm.running_var + self.norm.eps).sqrt()
        return self.weights * gain[:, None], self.norm.bias - self.norm.running_mean * gain


class Network(nn.Module):
    def __init__(self, things: int) -> None:
        super().__init__()
        inputs = [CHANNELS] + [outputs for outputs, _, _ in LAYERS]
        self.convolutions = [Convolution(count, *layer) for count, layer in zip(inputs, LAYERS, strict=False)]
        self.body = nn.Sequential(*self.convolutions)
        self.head = nn.Linear(inputs[-1], things)

    def forward(self, rasters: Tensor) -> Tensor:
        features = self.body(rasters.permute(0, 3, 1, 2)).mean((2, 3))
        return self.head(functional.dropout(features, 0.2, self.training))


def train(network: Network, drawings: list[Drawing], things: list[str], epochs: int) -> None:
    renderer, random = Renderer(), np.random.default_rng(1)
    matrices = [convolution.weights for convolution in network.convolutions]
    others = [parameter for name, parameter in network.named_parameters() if not name.endswith("weights")]
    optimisers = [torch.optim.Muon(matrices, 0.03, 0.03), torch.optim.AdamW(others, 0.006, weight_decay=0.01)]
    batches = len(drawings) // BATCH
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min(step / 50, 1 - step / (epochs * batches)))
        for optimiser in optimisers
    ]
    for epoch in range(epochs):
        total_loss = 0.0
        for numbers in random.permutation(len(drawings))[: batches * BATCH].reshape(batches, BATCH):
            batch = [varied(drawings[number], random) for number in numbers]
            labels = torch.tensor([things.index(drawing.thing) for drawing in batch])
            scores = network(torch.from_numpy(renderer.render(batch)))
            loss = functional.cross_entropy(scores, labels, label_smoothing=0.1)
            network.zero_grad()
            loss.backward()
            for optimiser, schedule in zip(optimisers, schedules, strict=True):
                optimiser.step()
                schedule.step()
            total_loss += loss.item()
        print(f"epoch {epoch + 1}: loss {total_loss / batches:.3f}", flush=True)


def packed(weights: Tensor, biases: Tensor) -> bytes:
    """A scale and a bias for each output, as floats, and then a byte for each weight, by input."""
    scales = weights.abs().amax(1).clamp(min=1e-9) / 127
    floats = torch.cat([scales, biases]).tolist()
    steps = (weights / scales[:, None]).round().to(torch.int8)
    return struct.pack(f"<{len(floats)}f", *floats) + bytes(steps.T.contiguous().numpy().tobytes())


def write_network(network: Network, things: list[str]) -> None:
    layers = [convolution.folded() for convolution in network.convolutions]
    layers.append((network.head.weight, network.head.bias))
    file = b"".join(packed(weights.data, biases.data) for weights, biases in layers)
    (ROOT / "models/drawings.bin").write_bytes(file)
    (ROOT / "content/drawings/outputs.tsv").write_text("".join(f"{line}\n" for line in ["thing", *things]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="simplified Quick, Draw! files: *.ndjson or *.ndjson.gz")
    parser.add_argument("--epochs", type=int, default=30)
    parser.add_argument("--most-per-word", type=int, default=2000)
    options = parser.parse_args()
    things = known_things()
    drawings = read_drawings(options.folder, things, options.most_per_word)
    if missing := set(things) - {drawing.thing for drawing in drawings}:
        parser.error(f"{options.folder} has no drawings of: {', '.join(sorted(missing))}")
    held_out = [drawing for drawing in drawings if drawing.is_held_out]
    print(f"{len(things)} things, {len(drawings)} drawings, {len(held_out)} of them held out", flush=True)
    torch.manual_seed(1)
    network = Network(len(things))
    train(network, [drawing for drawing in drawings if not drawing.is_held_out], things, options.epochs)
    write_network(network, things)


if __name__ == "__main__":
    main()
