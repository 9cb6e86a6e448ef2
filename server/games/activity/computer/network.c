#include "games/activity/computer/network.h"

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/memory.h"

enum {
    MAX_CHANNELS = 384,
    MAX_VALUES = 16 * 16 * 32,
};

typedef struct {
    int outputs;
    int kernel;
    int stride;
} Layer;

// Each is a convolution and then a ReLU. scripts/training/train.py has the same table.
static const Layer LAYERS[] = {
    {32, 4, 2}, {64, 3, 2}, {64, 3, 1}, {128, 3, 2}, {128, 3, 1}, {384, 1, 1},
};

// A square picture: by row, then column, then channel.
typedef struct {
    int size;
    int channels;
    float values[MAX_VALUES];
} Image;

// In the file, a layer has a scale for each output, a bias for each, and then the steps.
typedef struct {
    int outputs;
    float scales[MAX_CHANNELS];
    float biases[MAX_CHANNELS];
    // By input, then output. A weight is its step times its output's scale.
    const int8_t *steps;
} Weights;

static Bytes provided;

void network_provide(Bytes weights) {
    provided = weights;
}

static bool take_weights(Bytes *rest, int inputs, int outputs, Weights *weights) {
    size_t floats = (size_t)outputs * sizeof(float);
    size_t size = 2 * floats + (size_t)inputs * outputs;
    if (rest->size < size) {
        return false;
    }
    weights->outputs = outputs;
    memcpy(weights->scales, rest->data, floats);
    memcpy(weights->biases, rest->data + floats, floats);
    weights->steps = (const int8_t *)rest->data + 2 * floats;
    *rest = (Bytes){rest->data + size, rest->size - size};
    return true;
}

// Nearly all the time goes here. Most values are zero and are passed over. The others go two at a
// time, and the compiler vectorises the inner loop.
static void add_inputs(const float *values, int count, const int8_t *restrict steps, int outputs,
                       float *restrict sums) {
    int lit[MAX_CHANNELS + 1];
    int lit_count = 0;
    for (int input = 0; input < count; input++) {
        lit[lit_count] = input;
        lit_count += values[input] != 0;
    }
    lit[lit_count] = 0;
    for (int i = 0; i < lit_count; i += 2) {
        float first = values[lit[i]];
        float second = i + 1 < lit_count ? values[lit[i + 1]] : 0;
        const int8_t *first_steps = &steps[(ptrdiff_t)lit[i] * outputs];
        const int8_t *second_steps = &steps[(ptrdiff_t)lit[i + 1] * outputs];
        for (int output = 0; output < outputs; output++) {
            sums[output] +=
                first * (float)first_steps[output] + second * (float)second_steps[output];
        }
    }
}

static void finish_sums(const Weights *weights, float *sums) {
    for (int i = 0; i < weights->outputs; i++) {
        sums[i] = sums[i] * weights->scales[i] + weights->biases[i];
    }
}

// For the square of the kernel's size that has this top left corner.
static void sum_patch(const Image *image, int top, int left, int kernel, const Weights *weights,
                      float *sums) {
    for (int tap = 0; tap < kernel * kernel; tap++) {
        int row = top + tap / kernel;
        int column = left + tap % kernel;
        if (row >= 0 && row < image->size && column >= 0 && column < image->size) {
            int first_value = (row * image->size + column) * image->channels;
            int first_step = tap * image->channels * weights->outputs;
            add_inputs(&image->values[first_value], image->channels, &weights->steps[first_step],
                       weights->outputs, sums);
        }
    }
    finish_sums(weights, sums);
}

static void convolve(Image *image, Layer layer, const Weights *weights) {
    Image next = {.size = image->size / layer.stride, .channels = layer.outputs};
    int padding = (layer.kernel - 1) / 2;
    float *sums = next.values;
    for (int row = 0; row < next.size; row++) {
        for (int column = 0; column < next.size; column++, sums += next.channels) {
            sum_patch(image, row * layer.stride - padding, column * layer.stride - padding,
                      layer.kernel, weights, sums);
        }
    }
    for (int i = 0; i < MAX_VALUES; i++) {
        next.values[i] = next.values[i] > 0 ? next.values[i] : 0;
    }
    *image = next;
}

static void score_means(const Image *image, const Weights *weights, float *scores) {
    float means[MAX_CHANNELS] = {0};
    int pixels = image->size * image->size;
    for (int i = 0; i < pixels * image->channels; i++) {
        means[i % image->channels] += image->values[i] / (float)pixels;
    }
    memset(scores, 0, weights->outputs * sizeof(float));
    add_inputs(means, image->channels, weights->steps, weights->outputs, scores);
    finish_sums(weights, scores);
}

bool network_score(const Raster *raster, float *scores, int count) {
    Image image = {.size = RASTER_SIZE, .channels = RASTER_CHANNELS};
    memcpy(image.values, raster->ink, sizeof raster->ink);
    Bytes rest = provided;
    Weights weights;
    for (size_t i = 0; i < COUNT_OF(LAYERS); i++) {
        Layer layer = LAYERS[i];
        int inputs = layer.kernel * layer.kernel * image.channels;
        if (!take_weights(&rest, inputs, layer.outputs, &weights)) {
            return false;
        }
        convolve(&image, layer, &weights);
    }
    if (!take_weights(&rest, image.channels, count, &weights) || rest.size > 0) {
        return false;
    }
    score_means(&image, &weights, scores);
    return true;
}
