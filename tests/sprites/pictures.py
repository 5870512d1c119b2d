"""Makes small pictures, and reads the ones that the site serves."""

from io import BytesIO
from xml.etree import ElementTree

from PIL import Image

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


def picture(size=(20, 30), canvas=96, image_format="PNG"):
    """A red block with a blue left edge, on a transparent square."""
    image = Image.new("RGBA", (canvas, canvas))
    image.paste(RED, (9, 9, 9 + size[0], 9 + size[1]))
    image.paste(BLUE, (9, 9, 10, 9 + size[1]))
    packed = BytesIO()
    image.save(packed, image_format)
    return packed.getvalue()


def image_of(response):
    return Image.open(BytesIO(response.content))


def size_of(response):
    """The size that a browser would give it. Raises unless it is the picture that it claims."""
    assert response.status_code == 200
    if response["Content-Type"] == "image/svg+xml":
        root = ElementTree.fromstring(response.content)
        return int(root.get("width")), int(root.get("height"))
    image = image_of(response)
    image.load()
    assert image.get_format_mimetype() == response["Content-Type"]
    return image.size
