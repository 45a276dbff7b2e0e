import unittest

from simplekmeans.data.dataset import Dataset

from .case import read


class DatasetTest(unittest.TestCase):
    def test_a_dataset_keeps_one_copy_of_each_point(self):
        dataset = Dataset(read("a\n1\n5\n"), standardized=True)
        self.assertEqual(dataset.points, [(-1,), (1,)])
        self.assertIs(dataset.table.points[0], dataset.original[0])
        self.assertIs(dataset.scaled.points[0], dataset.points[0])
