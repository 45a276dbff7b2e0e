"""What we are measured against. As a script, it is scikit-learn's: IN.ppm OUT K, or IN.csv K."""

import math
import sys


def written_out(v, w):
    return sum((x - y) ** 2 for x, y in zip(v, w))


def tutorial_loop(points, means, distance):
    """k-means as tutorials write it, with `written_out`; or "tuned", with `math.dist`."""
    previous = None
    while True:
        labels = []
        for point in points:
            row = [distance(point, mean) for mean in means]
            labels.append(row.index(min(row)))
        if labels == previous:
            return labels
        previous, groups = labels, {}
        for label, point in zip(labels, points):
            groups.setdefault(label, []).append(point)
        means = list(means)
        for label, group in groups.items():
            means[label] = tuple(math.fsum(values) / len(group) for values in zip(*group))


def double_loop_silhouette(points, labels):
    total, sizes = 0, [labels.count(label) for label in range(max(labels) + 1)]
    for point, own in zip(points, labels):
        sums = [0] * len(sizes)
        for other, label in zip(points, labels):
            sums[label] += math.sqrt(written_out(point, other))
        a = sums[own] / (sizes[own] - 1)
        b = min(sums[label] / size for label, size in enumerate(sizes) if label != own)
        total += (b - a) / max(a, b)
    return total / len(points)


def recolor_every_pixel(source, out, k):
    import numpy
    from PIL import Image
    from sklearn.cluster import KMeans

    photo = numpy.asarray(Image.open(source))
    fitted = KMeans(int(k), random_state=0).fit(photo.reshape(-1, 3).astype(float))
    colors = numpy.rint(fitted.cluster_centers_).astype(numpy.uint8)
    Image.fromarray(colors[fitted.labels_].reshape(photo.shape)).save(out)


def cluster_a_table(source, k):
    import numpy
    from sklearn.cluster import KMeans

    points = numpy.loadtxt(source, delimiter=",", skiprows=1)
    print(KMeans(int(k), n_init=10, random_state=0).fit(points).cluster_centers_)


if __name__ == "__main__":
    (cluster_a_table if sys.argv[1].endswith(".csv") else recolor_every_pixel)(*sys.argv[1:])
