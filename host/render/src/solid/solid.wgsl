// Lit solids. Positions are relative to the eye, in the world's axes, so there are no uniforms.

struct Varying {
    @builtin(position) position: vec4f,
    @location(0) from_eye: vec3f,
    @location(1) normal: vec3f,
    @location(2) local: vec3f,
    @location(3) color: vec4f,
    // Gloss, grain and glow.
    @location(4) @interpolate(flat) finish: vec4f,
    @location(5) @interpolate(flat) glint: vec3f,
}

const LIGHT = vec3f(-0.36, 0.8, 0.48);

@vertex
fn vertex(
    @location(0) position: vec4f,
    @location(1) from_eye: vec3f,
    @location(2) normal: vec3f,
    @location(3) local: vec3f,
    @location(4) color: vec4f,
    @location(5) finish: vec4f,
    @location(6) glint: vec4f,
) -> Varying {
    return Varying(position, from_eye, normal, local, color, finish, glint.xyz / max(length(glint.xyz), 0.01));
}

// A warm lamp, a cool sky and a little light from the viewer. Squaring stands in for the sRGB curve.
fn lit(color: vec3f, normal: vec3f, sight: vec3f, v: Varying) -> vec3f {
    let finish = v.finish;
    let base = color * color;
    let facing = saturate(-dot(normal, sight));
    let lamp = saturate(dot(normal, LIGHT) * 0.9 + 0.1);
    let sky = mix(vec3f(0.13, 0.11, 0.09), vec3f(0.2, 0.21, 0.24), normal.y * 0.5 + 0.5);
    let diffuse = sky + vec3f(0.52, 0.49, 0.45) * lamp + 0.34 * facing;

    let mirrored = sight + 2.0 * facing * normal;
    let aim = saturate(dot(mirrored, LIGHT));
    let aim4 = aim * aim * aim * aim;
    let spot = smoothstep(0.978, 0.995, dot(normal, v.glint)) * finish.x;
    let grazing = (1.0 - facing) * (1.0 - facing);
    let room = (0.015 + 0.4 * grazing * grazing) * smoothstep(-0.3, 0.5, mirrored.y);
    let shine = finish.x * (0.85 * spot + 0.05 * aim4 * aim4 + room);
    let glow = finish.z * (base * 0.55 + 0.05 + 0.3 * grazing);
    return sqrt(saturate(base * diffuse + shine + glow));
}

// Smooth waves between -1 and 1 with period 1, far cheaper than a sine without a GPU.
fn waves(x: vec4f) -> vec4f {
    let t = abs(fract(x) * 2.0 - 1.0);
    return t * t * (6.0 - 4.0 * t) - 1.0;
}

// How much lighter or darker wood is at a place: wandering rings round the x axis, and fibres.
fn grain(p: vec3f) -> f32 {
    let wander = waves(vec4f(p.x * 0.31 + p.y * 0.9, p.x * 0.83 - p.y * 1.7, p.x * 1.9 + p.y * 5.3, p.y * 2.3 + p.z));
    let radius = length(p.yz) + dot(wander, vec4f(0.022, 0.008, 0.002, 0.012)) + p.x * 0.025;
    let across = p.y + p.z + wander.y * 0.002;
    let phase = vec4f(radius * 9.0, radius * 31.0, radius * 73.0, across * 167.0 + wander.z * 0.4);
    // A wave too fine for the pixels is left out rather than left to shimmer.
    let bands = waves(phase) * saturate(1.25 - 2.5 * fwidth(phase));
    let line = bands.y * 0.5 + 0.5;
    return 1.03 + 0.035 * bands.x - 0.085 * line * line * line + 0.02 * bands.z + 0.022 * bands.w * wander.z;
}

@fragment
fn plain(v: Varying) -> @location(0) vec4f {
    return vec4f(lit(v.color.rgb, normalize(v.normal), normalize(v.from_eye), v), 1.0);
}

@fragment
fn grained(v: Varying) -> @location(0) vec4f {
    // Dark grain is redder, too.
    let tone = 1.0 + (grain(v.local) - 1.0) * v.finish.y * vec3f(1.0, 1.25, 1.5);
    let color = lit(v.color.rgb * tone, normalize(v.normal), normalize(v.from_eye), v);
    return vec4f(color, 1.0) * v.color.a;
}

// normal: the patch's half size and corner radius. local: the place in it, and its softness.
@fragment
fn shadow(v: Varying) -> @location(0) vec4f {
    let q = abs(v.local.xy) - v.normal.xy + v.normal.z;
    let distance = length(max(q, vec2f(0.0))) + min(max(q.x, q.y), 0.0) - v.normal.z;
    let t = saturate(0.5 - 0.5 * distance / v.local.z);
    return vec4f(0.05, 0.02, 0.01, 1.0) * (v.color.a * t * t * (3.0 - 2.0 * t));
}

struct Traced {
    @location(0) color: vec4f,
    @builtin(frag_depth) depth: f32,
}

// normal: the sphere's centre. local: its radius, and the size of a pixel there.
@fragment
fn sphere(v: Varying) -> Traced {
    let reach = length(v.from_eye);
    let sight = v.from_eye / reach;
    let along = dot(v.normal, sight);
    let miss = length(sight * along - v.normal);
    let coverage = saturate(0.5 + (v.local.x - miss) / v.local.y);
    if coverage <= 0.0 {
        discard;
    }
    let distance = along - sqrt(max(v.local.x * v.local.x - miss * miss, 0.0));
    let normal = normalize(sight * distance - v.normal);
    let color = vec4f(lit(v.color.rgb, normal, sight, v), 1.0) * (coverage * v.color.a);
    return Traced(color, v.position.z * reach / distance);
}

@fragment
fn erase(v: Varying) -> @location(0) vec4f {
    return vec4f(0.0);
}
