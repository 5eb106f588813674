import * as assert from 'uvu/assert';
import { glSuite } from '../support/gl-page.js';

const test = glSuite();

/** Adds `pointsOf(inputs, x, value)`: a shader that puts a point with that value on pixel x of a row of four. */
function addPointShader() {
  window.pointsOf = (inputs, x, value) =>
    new hz.Shader({
      name: 'points',
      vertex: `${inputs} flat out vec4 v; void main() {
        v = vec4(${value}); gl_PointSize = 1.0; gl_Position = vec4((float(${x}) + 0.5) / 2.0 - 1.0, 0.0, 0.0, 1.0); }`,
      fragment: 'flat in vec4 v; out vec4 c; void main() { c = v; }',
    });
  window.rowOf = (mesh, shader, options) =>
    floatsOf(() => mesh.draw(gl, shader, {}, { mode: gl.POINTS, ...options }), 4)
      .filter((_, index) => index % 4 === 0)
      .join();
}

test('a draw takes a range of vertices or indices, also with no buffers', async (run) => {
  await run(addPointShader);
  const rows = await run(() => {
    const shader = pointsOf('in float a;', 'gl_VertexID', 'a');
    const values = new hz.VertexBuffer([5, 6, 7, 8], { a: 'float' });
    const indexed = (indices) => new hz.VertexArray(values, new hz.IndexBuffer(indices));
    return [
      rowOf(new hz.VertexArray(values), shader, { first: 1, count: 2 }),
      rowOf(new hz.VertexArray(values), shader, { first: 3 }),
      rowOf(indexed([3, 2, 0, 1]), shader, { first: 1, count: 2 }),
      rowOf(indexed(new Uint16Array([3, 2, 0, 1])), shader, { first: 2 }),
      rowOf(new hz.VertexArray([]), pointsOf('', 'gl_VertexID', '1'), { first: 1, count: 2 }),
      rowOf(new hz.VertexArray([]), pointsOf('', 'gl_InstanceID', '1'), { count: 1, instances: 3 }),
    ];
  });
  assert.equal(rows, ['0,6,7,0', '0,0,0,8', '5,0,7,0', '5,6,0,0', '0,1,1,0', '1,1,1,0']);
});

test('instances have matrices and integers from a plain array, and a count', async (run) => {
  await run(addPointShader);
  const rows = await run(() => {
    const entry = (x, id) => [
      x,
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      0.5,
      id,
      16777217,
      4294967295,
      0,
      0,
      0,
      0.25,
    ];
    const layout = { m: 'mat4', i: 'ivec2', u: 'uint', n: 'mat2' };
    const buffer = new hz.VertexBuffer([entry(3, -10), entry(0, 20), entry(1, 30)].flat(), layout, {
      perInstance: true,
    });
    const value = 'float(i.x) + m[3].w + n[1].y + float(i.y != 16777217 || u != 0xffffffffu)';
    const shader = pointsOf('in mat4 m; in ivec2 i; in uint u; in mat2 n;', 'm[0].x', value);
    const mesh = new hz.VertexArray(buffer);
    return [undefined, 2, 0].map((instances) => rowOf(mesh, shader, { count: 1, instances }));
  });
  assert.equal(rows, ['20.75,30.75,0,-9.25', '20.75,0,0,-9.25', '0,0,0,0']);
});

test('setSubData uploads only the span that changed, and its values survive a context loss', async (run) => {
  await run(addPointShader);
  const steps = await run(async () => {
    const shader = pointsOf('in int a;', 'gl_VertexID', 'a');
    const values = new hz.VertexBuffer([1, 2, 3, 4], { a: 'int' });
    const mesh = new hz.VertexArray(values);
    let sent;
    const { bufferData, bufferSubData } = gl;
    gl.bufferData = (...args) => ((sent = 'all'), bufferData.apply(gl, args));
    gl.bufferSubData = (...args) => ((sent = args[4]), bufferSubData.apply(gl, args));
    const step = (...writes) => {
      sent = 'none';
      for (const write of writes) values.setSubData(...write);
      return `${rowOf(mesh, shader)} ${sent}`;
    };
    const steps = [step(), step([[5]]), step([[6], 2]), step([[7], 3], [new Int32Array([8]), 1]), step([[], 4])];
    values.setSubData([9], 0);
    values.setData([4, 3, 2]);
    steps.push(step([[1], 2]), step([[7], 1]));
    await loseAndRestore(app.window);
    return [...steps, step([[6], 0])];
  });
  assert.equal(steps, [
    '1,2,3,4 all',
    '5,2,3,4 all',
    '5,2,6,4 4',
    '5,8,6,7 12',
    '5,8,6,7 none',
    '4,3,1,0 all',
    '4,7,1,0 4',
    '6,7,1,0 all',
  ]);
});

test('a draw that cannot work says why', async (run, page) => {
  await run(addPointShader);
  const messages = await run(() => {
    const shader = pointsOf('in float a;', '0', 'a');
    const mesh = (type, options) => new hz.VertexArray(new hz.VertexBuffer([1, 2], { a: type }, options));
    return [
      () => mesh('float').draw(gl, shader, {}, { first: 1, count: 2 }),
      () => mesh('float', { perInstance: true }).draw(gl, shader, {}, { count: 1, instances: 3 }),
      () => mesh('float').draw(gl, shader, {}, { cuont: 1 }),
      () => mesh('int').bind(gl, shader),
      () => new hz.VertexArray([]).draw(),
      () => new hz.VertexArray([]).draw(gl, pointsOf('', '0', '1')),
    ].map(messageOf);
  });
  const expected = [
    'first plus count is 3, but the mesh has 2 vertices',
    'instances is 3, but the perInstance buffer holds 2',
    'but got "cuont"',
    'nothing was thrown',
    'expected a context and a Shader',
    'nothing was thrown',
  ];
  expected.forEach((text, index) => assert.match(messages[index], text));
  assert.match(page.complaints.pop(), 'nothing is drawn. Pass { count }');
  assert.match(page.complaints.pop(), 'reads "a" as float values, but its layout says int');
});

test('a mode that is no number goes to GL as it is', async (run) => {
  const seen = await run(() => {
    const mesh = new hz.VertexArray([], new hz.IndexBuffer([0, 1, 2]));
    const shader = shaderOf('out vec4 c; void main() { c = vec4(1.0); }');
    return [String(gl.TRIANGLES), null].map((mode) => floatsOf(() => mesh.draw(gl, shader, {}, mode))[0]);
  });
  assert.is(seen[0], 1);
});

test.run();
