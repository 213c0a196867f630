// Further lines for the laws that are read by their titles, and by the names of their variables.
// Each is under its law's name. The notation is in `index.ts`.

export const NAMED = `
coil_field
  needs N
  with of|for coil, of|for single? circular? current? loop {N=1}, at centre (of coil|loop)? {z=0 m}
  B:cue centre, axis
dittus_boelter
  needs n
  with for heating {n=0.4}, for cooling {n=0.3}
bohr_energy
  with of|in|for hydrogen? atom
rydberg_formula
  with in|of|for (lyman {n_1=1}, balmer {n_1=2}, paschen {n_1=3}) series|line
gravitational_energy
  U:cue potential, gravitational
hubble_law
  only 3e22 < d
relativistic_doppler
  cue relativistic
  cue recession, recede
`;
