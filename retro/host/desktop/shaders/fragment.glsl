// `gl.py` defines one of WHOLE, ENLARGED and SHRUNK.
#ifdef GL_ES
precision highp float;
#endif
uniform sampler2D picture;
// xy is the picture's size, and zw that of one screen pixel, in the picture's pixels.
uniform vec4 sizes;
varying vec2 place;

#ifdef WHOLE
void main() { gl_FragColor = texture2D(picture, place); }
#else
// Return the mean of the light in an area, so that dither keeps an even brightness.
vec3 mean(vec2 middle, vec2 width) {
    vec2 edge = floor(middle + 0.5);
    vec2 blend = clamp((middle - edge) / width, -0.5, 0.5);
    return texture2D(picture, (edge + blend) / sizes.xy).rgb;
}

// Return the sRGB colour for an amount of light.
vec4 encoded(vec3 light) {
    vec3 dark = 12.92 * light;
    vec3 bright = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
    return vec4(mix(dark, bright, step(0.0031308, light)), 1.0);
}
#endif

#ifdef ENLARGED
void main() { gl_FragColor = encoded(mean(place * sizes.xy, sizes.zw)); }
#endif

#ifdef SHRUNK
// A screen pixel covers several of the picture's, so each quarter of it is sampled.
void main() {
    vec2 middle = place * sizes.xy;
    vec2 width = sizes.zw / 2.0;
    vec2 a = width / 2.0;
    vec2 b = vec2(a.x, -a.y);
    vec3 sum = mean(middle + a, width) + mean(middle - a, width);
    sum += mean(middle + b, width) + mean(middle - b, width);
    gl_FragColor = encoded(sum / 4.0);
}
#endif
