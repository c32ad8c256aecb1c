// Flat drawing. Colours are premultiplied sRGB and lengths are pixels.

struct Varying {
    @builtin(position) position: vec4f,
    // xy: the place in the shape's own axes. zw: the place in the gradient or picture.
    @location(0) place: vec4f,
    // Half size, corner radius (negative for an ellipse), and border width or blur.
    @location(1) @interpolate(flat) form: vec4f,
    // Centre and half size.
    @location(2) @interpolate(flat) clip: vec4f,
    // The clip's corner radius, and 1 for a radial gradient.
    @location(3) @interpolate(flat) options: vec2f,
    @location(4) @interpolate(flat) first: vec4f,
    @location(5) @interpolate(flat) second: vec4f,
    @location(6) @interpolate(flat) border: vec4f,
}

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var image_sampler: sampler;

@vertex
fn vertex(
    @location(0) position: vec2f,
    @location(1) place: vec4f,
    @location(2) form: vec4f,
    @location(3) clip: vec4f,
    @location(4) options: vec2f,
    @location(5) first: vec4f,
    @location(6) second: vec4f,
    @location(7) border: vec4f,
) -> Varying {
    return Varying(vec4f(position, 0.0, 1.0), place, form, clip, options, first, second, border);
}

fn box_distance(p: vec2f, half: vec2f, radius: f32) -> f32 {
    let q = abs(p) - half + radius;
    return length(max(q, vec2f(0.0))) + min(max(q.x, q.y), 0.0) - radius;
}

fn form_distance(p: vec2f, form: vec4f) -> f32 {
    // To first order, an ellipse's distance is its equation divided by its gradient.
    let unit = (abs(p) + 0.001) / form.xy;
    let k = length(unit);
    let ellipse = k * (k - 1.0) / length(unit / form.xy);
    return select(box_distance(p, form.xy, form.z), ellipse, form.z < 0.0);
}

fn coverage(distance: f32) -> f32 {
    return saturate(0.5 - distance);
}

fn blurred(distance: f32, blur: f32) -> f32 {
    let t = saturate(0.5 - 0.5 * distance / blur);
    return t * t * t * (t * (6.0 * t - 15.0) + 10.0);
}

fn unclipped(v: Varying) -> f32 {
    return coverage(box_distance(v.position.xy - v.clip.xy, v.clip.zw, v.options.x));
}

fn brush(v: Varying) -> vec4f {
    let along = mix(v.place.z, length(v.place.zw), v.options.y);
    let color = mix(v.first, v.second, saturate(along));
    // Less than half a step of noise leaves plain colours alone and breaks up bands.
    let noise = fract(dot(v.position.xy, vec2f(0.7548777, 0.5698403))) - 0.5;
    return vec4f(color.rgb + noise * color.a * (0.9 / 255.0), color.a);
}

// Gives `color`, in a way that depends on every input. Mesa's software driver compiles a routine
// for each set of inputs that a shader reads, at every launch and for 8 ms each; so all read one set.
fn output(v: Varying, color: vec4f) -> vec4f {
    let places = bitcast<vec4u>(v.place) & bitcast<vec4u>(vec4f(v.position.xy, v.options));
    let shapes = bitcast<vec4u>(v.form) & bitcast<vec4u>(v.clip);
    let colors = bitcast<vec4u>(v.first) & bitcast<vec4u>(v.second) & bitcast<vec4u>(v.border);
    // A colour's bits are never all set.
    return select(color, vec4f(0.0), (places & shapes & colors) == vec4u(0xffffffffu));
}

@fragment
fn plain(v: Varying) -> @location(0) vec4f {
    return output(v, v.first);
}

@fragment
fn gradient(v: Varying) -> @location(0) vec4f {
    return output(v, brush(v));
}

@fragment
fn shape(v: Varying) -> @location(0) vec4f {
    let distance = form_distance(v.place.xy, v.form);
    let outer = coverage(distance);
    let line = v.border * (outer - coverage(distance + v.form.w));
    return output(v, (line + brush(v) * (outer - line.a)) * unclipped(v));
}

@fragment
fn shadow(v: Varying) -> @location(0) vec4f {
    return output(v, v.first * (blurred(form_distance(v.place.xy, v.form), v.form.w) * unclipped(v)));
}

@fragment
fn picture(v: Varying) -> @location(0) vec4f {
    return output(v, textureSample(image, image_sampler, v.place.zw) * v.first.a);
}

@fragment
fn picture_edge(v: Varying) -> @location(0) vec4f {
    let inside = coverage(form_distance(v.place.xy, v.form)) * unclipped(v);
    return output(v, textureSample(image, image_sampler, v.place.zw) * (v.first.a * inside));
}

// place.x is coverage, which falls to 0 across the fringe.
@fragment
fn polygon(v: Varying) -> @location(0) vec4f {
    return output(v, brush(v) * (v.place.x * unclipped(v)));
}

// One segment as a capsule. place.zw are the distances to the lines past which its neighbours
// take over, so that no pixel of a joint is painted twice. form: half the length and width, the
// blur, and the side on which it does not fade.
@fragment
fn stroke(v: Varying) -> @location(0) vec4f {
    let side = select(1.0, -1.0, v.place.y * v.form.w > 0.0);
    let distance = side * length(vec2f(max(abs(v.place.x) - v.form.x, 0.0), v.place.y)) - v.form.y;
    let shade = select(coverage(distance), blurred(distance, max(v.form.z, 0.5)), v.form.z > 0.0);
    let own = f32(v.place.z >= 0.0 && v.place.w > 0.0);
    return output(v, v.first * (shade * own * unclipped(v)));
}
