// Calls of textbook size, in several shapes for each kind. `{…}` is arithmetic in n, which differs
// from call to call so that no cache on either side can answer.

const sympy = (text) => `sympify(${JSON.stringify(text)})`;

function onExpression(tool, codeOf, more = {}) {
  return (expression) => ({ tool, args: { expression, ...more }, code: codeOf(sympy(expression)) });
}

const equality = (left, right) => ({
  tool: "am_verify_equal",
  args: { left, right },
  code: `${sympy(left)}.equals(${sympy(right)})`,
});

const equation = (text) => ({
  tool: "am_solve",
  args: { constraints: [`${text} = 0`] },
  code: `solve(${sympy(text)}, x)`,
});

const system = (...equations) => ({
  tool: "am_solve_system",
  args: { equations },
  code: `solve([${equations.map(sympy)}], [x, y])`,
});

const integral = onExpression("am_integrate", (f) => `integrate(${f}, x)`);
const simplification = onExpression("am_simplify", (f) => `simplify(${f})`);

const definite = (expression, from, to) => ({
  tool: "am_integrate",
  args: { expression, from, to },
  code: `integrate(${sympy(expression)}, (x, ${sympy(from)}, ${sympy(to)}))`,
});

const limit = (expression, to) => ({
  tool: "am_limit",
  args: { expression, to },
  code: `limit(${sympy(expression)}, x, ${to}, "+-")`,
});

const eigenvalues = (...rows) => {
  const matrix = rows.map((row) => row.split(" ").map(Number));
  return {
    tool: "am_eigenvalues",
    args: { matrix },
    code: `Matrix(${JSON.stringify(matrix)}).eigenvals()`,
  };
};

/** Each line is one shape, and `;` parts the arguments of `problemOf`. */
function kind(name, problemOf, lines) {
  const shapes = lines
    .trim()
    .split("\n")
    .map((line) => (n) => {
      const filled = line.replace(/\{(.*?)\}/g, (_all, sum) =>
        new Function("n", `return ${sum}`)(n),
      );
      return problemOf(...filled.split(";").map((part) => part.trim()));
    });
  return { name, shapes };
}

export const EVERYDAY = [
  kind(
    "verify a polynomial identity",
    equality,
    `
    (x + {n})^3 - (x - {n})^3; {6*n}*x^2 + {2*n**3}
    (x - {n})*(x^2 + {n}*x + {n*n}); x^3 - {n**3}
    (x + {n}*y)^2 + ({n}*x - y)^2; {n*n+1}*(x^2 + y^2)
    x^4 + {4*n**4}; (x^2 + {2*n}*x + {2*n*n})*(x^2 - {2*n}*x + {2*n*n})
    (x + y + {n})^2; x^2 + y^2 + 2*x*y + {2*n}*(x + y) + {n*n}
    x*(x + 1)*(x + {n}); x^3 + {n+1}*x^2 + {n}*x
    (2*x - {n})^2 - {n*n}; 4*x*(x - {n})`,
  ),
  kind(
    "verify a trigonometric identity",
    equality,
    `
    {n}*sin(2*x)/(1 + cos(2*x)); {n}*tan(x)
    {n}*sin(x)^2 + {n+1}*cos(x)^2; {n} + cos(x)^2
    {n}*sin(3*x); {3*n}*sin(x) - {4*n}*sin(x)^3
    sin(x + y) + {n}*sin(x - y); {n+1}*sin(x)*cos(y) - {n-1}*cos(x)*sin(y)
    {n} + tan(x)^2; {n-1} + 1/cos(x)^2
    (sin(x) + {n}*cos(x))^2; 1 + {n}*sin(2*x) + {n*n-1}*cos(x)^2
    {n}*(1 - cos(x))/sin(x); {n}*sin(x)/(1 + cos(x))`,
  ),
  kind(
    "refute a false identity",
    equality,
    `
    (x + {n}*y)^2; x^2 + {n*n}*y^2
    sqrt(x^2 + {n*n}); x + {n}
    1/(x + {n}); 1/x + 1/{n}
    sin({n}*x); {n}*sin(x)
    ln(x + {n}); ln(x) + ln({n})
    exp(x^2 + {n}); exp(x)^2*exp({n})
    (x^2 - {n*n})/(x - {n}); x - {n}`,
  ),
  kind(
    "evaluate to 30 digits",
    onExpression("am_evaluate", (f) => `${f}.evalf(30)`, { digits: 30 }),
    `
    sqrt({n}) + exp(1/{n})
    ln({n})*sin(1/{n})
    {n}*pi^2/6 - 1/{n}
    (1 + sqrt({n}))/({n} - sqrt(2))
    atan({n}/7) + cos({n})
    exp(pi*sqrt({n})/10)
    (1 + 1/{n})^12 - {n}^(1/3)`,
  ),
  kind(
    "differentiate",
    onExpression("am_differentiate", (f) => `diff(${f}, x)`),
    `
    x^{n}*sin(x)
    (x^2 + 1)/(x - {n})
    exp(-{n}*x^2)
    ln(x^2 + {n}*x + 1)
    sqrt({n} + cos(x))
    x^5 - {n}*x^3 + 2*x - 7
    x*atan({n}*x)`,
  ),
  kind(
    "expand",
    onExpression("am_expand", (f) => `expand(${f})`),
    `
    (x + {n}*y + 1)^4
    (x - {n})^7
    (x + 1)*(x + 2)*(x - 3)*(x + {n})
    (x^2 + {n}*x - 1)*(2*x^2 - x + 5)
    (x/2 - {n}*y)^3
    (x + y)^2*(x - {n}*z)^2
    (x + {n}/x)^4`,
  ),
  kind(
    "factor",
    onExpression("am_factor", (f) => `factor(${f})`),
    `
    x^4 - {n*n}*y^2
    x^2 + {n+3}*x + {3*n}
    x^3 - {n**3}
    2*x^3 + {2*n}*x^2 - 8*x - {8*n}
    x^4 + {n-1}*x^2 - {n}
    x*y + {n}*x - 2*y - {2*n}
    x^3*y - {2*n}*x^2*y^2 + {n*n}*x*y^3`,
  ),
  kind(
    "simplify a quotient",
    simplification,
    `
    (x^2 - {n*n})/(x^2 + {n+1}*x + {n})
    1/(x - {n}) - 1/(x + {n})
    (x^3 - {n**3})/(x - {n})
    (1/x - 1/{n})/(x - {n})
    (x^2*y + {n}*x*y^2)/(x^2 - {n*n}*y^2)
    x/(x + {n}) + {n}/(x + {n}) + 1/x
    ((x + {n})^2 - x^2)/({n}*y)`,
  ),
  kind(
    "simplify a trigonometric sum",
    simplification,
    `
    {n}*cos(x)^4 - {n}*sin(x)^4
    {n}*sin(x)^2 + {n}*cos(x)^2 + x
    {n}*sin(x)*cos(y) + {n}*cos(x)*sin(y)
    {n}*tan(x)*cos(x) + sin(x)
    {n}*(sin(x) + cos(x))^2 - {n}
    {n}/cos(x)^2 - {n}*tan(x)^2
    {n}*cos(2*x) + {2*n}*sin(x)^2`,
  ),
  kind(
    "solve a quadratic",
    equation,
    `
    x^2 - {n}*x - 1
    x^2 - {n+2}*x + {2*n}
    3*x^2 + {n}*x - 5
    (x - {n})^2 - 7
    x*(x + {n}) - 2*x - {2*n}
    x^2/2 - x/3 - {n}
    4*x^2 - {4*n}*x + {n*n}`,
  ),
  kind(
    "solve an exponential equation",
    equation,
    `
    exp(2*x) - {n+1}*exp(x) + {n}
    3*exp(2*x) - {n}
    2^x - {n}
    exp(x) + {n}*exp(-x) - {n+1}
    {n}*exp(-x/5) - 1
    2^(x + 1) - {n}*3^x
    {n+1}/(1 + exp(-x)) - 1`,
  ),
  kind(
    "solve a system",
    system,
    `
    x^2 + y^2 - {n*n+1}; x + y - {n+1}
    2*x + {n}*y - 7; 3*x - y - 1
    x*y - {2*n}; x + y - {n+2}
    y - x^2; y - {n}*x - 1
    x^2 - y^2 - {2*n+1}; x - y - 1
    x^2 + y^2 - {2*n}; x^2 - y^2 - 2
    x/2 + y/3 - {n}; x - 4*y + 5`,
  ),
  kind(
    "integrate by parts",
    integral,
    `
    x^2*exp({n}*x)
    x*cos({n}*x)
    x^3*ln({n}*x)
    exp(x)*sin({n}*x)
    x*atan({n}*x)
    ln(x + {n})^2
    (x^2 + {n})*sin(2*x)`,
  ),
  kind(
    "integrate a rational function",
    integral,
    `
    (x + 1)/((x^2 + {n})*(x - 2))
    1/(x^2 - {n*n})
    (2*x + 3)/(x^2 + 2*x + {n+1})
    x^3/(x + {n})
    1/(x*(x + {n})^2)
    (x^2 + 1)/(x^2 + {n+1}*x + {n})
    x/(x^4 + {n*n})`,
  ),
  kind(
    "integrate a root",
    integral,
    `
    x^2/sqrt({n} - x^2)
    x*sqrt(x + {n})
    sqrt({n*n} - x^2)
    1/sqrt(x^2 + {n})
    x^3*sqrt(x^2 + {n})
    1/({n} + sqrt(x))
    x/(x^2 + {n})^(3/2)`,
  ),
  kind(
    "integrate powers of sines",
    integral,
    `
    sin({n}*x)^3*cos({n}*x)^2
    sin({n}*x)^2
    cos({n}*x)^5
    sin({n}*x)^2*cos({n}*x)^2
    tan({n}*x)^3
    sin({n}*x)/cos({n}*x)^4
    sin({n}*x)*cos(x)`,
  ),
  kind(
    "a definite integral",
    definite,
    `
    x*ln(x + {n}); 0; 1
    x^3 - {n}*x + 1; -1; 2
    x*sin(x) + {n}; 0; pi
    x*exp(-{n}*x); 0; oo
    1/(x^2 + {n*n}); 0; {n}
    x*sqrt(x^2 + {n}); 0; 2
    {n}*sin(x)^2*cos(x); 0; pi/2`,
  ),
  kind(
    "a limit",
    limit,
    `
    (1 - cos({n}*x))/x^2; 0
    (x^2 - {n*n})/(x - {n}); {n}
    (1 + {n}/x)^x; oo
    sqrt(x^2 + {n}*x) - x; oo
    (exp({n}*x) - 1)/sin(x); 0
    (3*x^2 + 1)/({n}*x^2 - x); oo
    (tan({n}*x) - {n}*x)/x^3; 0`,
  ),
  kind(
    "a series",
    onExpression("am_series", (f) => `series(${f}, x, 0, 7)`, { degree: 6 }),
    `
    exp(sin({n}*x))
    1/(1 - {n}*x - x^2)
    sqrt(1 + {n}*x)
    ln(1 + {n}*x)*cos(x)
    tan({n}*x)
    x/(exp({n}*x) - 1)
    exp(-x)*sin({n}*x)`,
  ),
  kind(
    "eigenvalues of a 3×3 matrix",
    eigenvalues,
    `
    {n} 1 0; 1 {n} 1; 0 1 {n}
    {n} 1 1; 1 {n} 1; 1 1 {n}
    1 2 3; 0 {n} 5; 0 0 -4
    0 -{n} 0; 1 0 0; 2 3 5
    2 {n} 0; 1 3 0; 4 -1 6
    0 1 0; 0 0 1; {2*n} -{3*n+2} {n+3}
    1 2 3; 2 4 6; 3 6 {n}`,
  ),
];
