// Shows a kiosk's label: a canvas with its own pixels, which lies under the game's.

const label = document.createElement("canvas");
let mount = null; // the size of the game's picture, in the label's pixels

// Take note of the label's size, of the game's place in it, and of its ground.
page.mount = (width, height, placeWidth, placeHeight, ground) => {
  const isResized = !mount || label.width !== width || label.height !== height;
  if (!isResized && mount.width === placeWidth && mount.height === placeHeight) return;
  if (isResized) Object.assign(label, { width, height });
  mount = { width: placeWidth, height: placeHeight };
  document.body.style.background = ground;
  element("game").prepend(label);
  layOut();
};

// Show the changed area of the label. `pixels` holds that area, as RGBA.
page.paintLabel = (x, y, width, height, pixels) => {
  const { buffer, byteOffset, length } = pixels;
  const colours = new Uint8ClampedArray(buffer, byteOffset, length);
  label.getContext("2d").putImageData(new ImageData(colours, width, height), x, y);
};

// Put the label into its box. Return the box for a game's picture of this width.
function placeLabel(width) {
  const box = boxFor(label.width, label.height);
  place(label, label.width, label.height);
  Object.assign(label.style, { cursor: "none", imageRendering: "auto" });
  return {
    ...box,
    width: (box.width * mount.width) / label.width,
    height: (box.height * mount.height) / label.height,
    scale: (box.scale * mount.width) / width,
  };
}
