// `gl.py` defines one of WHOLE, ENLARGED and SHRUNK.
#ifdef GL_ES
precision highp float;
#endif
uniform sampler2D picture;
uniform vec4 sizes;  // of the picture, and of one screen pixel in the picture's pixels
varying vec2 place;

#ifdef WHOLE
void main() { gl_FragColor = texture2D(picture, place); }
#else
// Each screen pixel is the mean of the light that it covers, so that dither keeps an even brightness.
vec3 mean(vec2 middle, vec2 width) {
    vec2 edge = floor(middle + 0.5);
    return texture2D(picture, (edge + clamp((middle - edge) / width, -0.5, 0.5)) / sizes.xy).rgb;
}
vec4 encoded(vec3 light) {
    return vec4(mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light)), 1.0);
}
#endif

#ifdef ENLARGED
void main() { gl_FragColor = encoded(mean(place * sizes.xy, sizes.zw)); }
#endif

#ifdef SHRUNK
void main() {
    vec2 middle = place * sizes.xy, width = sizes.zw / 2.0, a = width / 2.0, b = vec2(a.x, -a.y);
    vec3 sum = mean(middle + a, width) + mean(middle - a, width);
    sum += mean(middle + b, width) + mean(middle - b, width);
    gl_FragColor = encoded(sum / 4.0);
}
#endif
