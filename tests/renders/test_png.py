from io import BytesIO
from random import Random

import pytest
from PIL import Image

from renders import png


@pytest.mark.parametrize(("size", "colours"), [((1, 1), 1), ((7, 3), 5), ((301, 200), 256)])
def test_pillow_reads_back_every_pixel_and_colour(size, colours):
    rng = Random(1)
    pixels = bytes(rng.choices(range(colours), k=size[0] * size[1]))
    image = Image.frombytes("P", size, pixels)
    image.putpalette(rng.randbytes(3 * colours))
    file = png.encode(image)
    Image.open(BytesIO(file)).verify()
    assert Image.open(BytesIO(file)).convert("RGB") == image.convert("RGB")
