"""What FLINT has no one call for, built from those that it has."""

import flint


def by_minors(rows):
    """FLINT has no matrices of polynomials in several variables, so this expands by minors."""
    minors = {frozenset(): 1}
    for row in rows:
        wider = {}
        for columns, minor in minors.items():
            for column in set(range(len(row))) - columns:
                sign = (-1) ** sum(other > column for other in columns)
                key = columns | {column}
                wider[key] = wider.get(key, 0) + sign * row[column] * minor
        minors = wider
    return minors.popitem()[1]


def solutions(equations, ring):
    """Of a system whose last unknown differs at each solution: a Gröbner basis, FGLM, and the roots."""
    system = flint.fmpz_mpoly_vec([flint.fmpz_mpoly(text, ring) for text in equations], ring)
    field = flint.fmpq_mpoly_ctx.get(ring.names(), "degrevlex")
    basis = [field.from_dict(g.to_dict()) for g in system.buchberger_naive().autoreduction()]

    def reduced(poly):
        before = None
        while poly != before:
            before = poly
            for g in basis:
                poly %= g
        return poly

    *others, last = field.gens()
    powers = [last**0]
    monomials = set(powers[0].monoms())
    while len(powers) <= len(monomials):
        powers.append(reduced(powers[-1] * last))
        monomials |= set(powers[-1].monoms())

    def columns(polys):
        return flint.fmpq_mat([[poly[monomial] for poly in polys] for monomial in monomials])

    wanted = [powers[-1], *map(reduced, others)]
    weights = columns(powers[:-1]).solve(columns(wanted)).transpose().tolist()
    eliminant = flint.fmpq_poly([*weights[0], -1])
    shapes = [flint.fmpq_poly(row) for row in weights[1:]]
    with flint.ctx.workprec(128):
        roots = [root for root, _ in eliminant.complex_roots()]
        values = [[flint.acb_poly(shape)(root) for shape in shapes] for root in roots]
    return eliminant.factor(), shapes, roots, values
