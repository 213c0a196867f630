// Tables of costs, and rules on their pairs.
import { EARTH, g, MU } from "./figures.ts";
import { answers, isNotMisledBy, sqrt } from "./support.ts";

const TABLE = "Assign W1, W2, W3 to J1, J2, J3. W1: 8, 3, 6; W2: 5, 4, 9; W3: 7, 8, 2.";

answers([
  [
    "Three workers Ann, Bob and Cy must each take one of the tasks X, Y, Z. Ann costs 4, 1, 3; Bob costs 2, 0, 5; Cy costs 3, 2, 2. What is the cheapest assignment?",
    5,
  ],
  ["Solve the assignment problem with cost matrix [[9, 2, 7], [6, 4, 3], [5, 8, 1]].", 9],
  [`${TABLE} W3 must do J1. Minimum cost?`, 17],
  [
    "Assign W1, W2, W3 to J1, J2, J3 to maximise total profit. Profits: W1: 8, 3, 6; W2: 5, 4, 9; W3: 7, 8, 2.",
    25,
  ],
  [`${TABLE} W1 is not trained for J2. Lowest total cost?`, 14],
  [`${TABLE} The pairing W1-J2 is forbidden. Lowest total cost?`, 14],
  [`${TABLE} Neither W1 nor W2 can do J2. Lowest total cost?`, 19],
  [`${TABLE} Only W3 can do J2. Lowest total cost?`, 19],
  [
    "Match workers to jobs at least cost.\n     J1 J2 J3\nW1   8  3  6\nW2   5  4  9\nW3   7  8  2",
    10,
  ],
  [
    "Alice, Bob and Carol each get one of three jobs: cooking, cleaning, shopping. Alice needs 3, 5, 4 hours; Bob needs 6, 2, 7 hours; Carol needs 5, 8, 1 hours. Bob refuses to do cleaning. Find the minimum total time.",
    12,
  ],
  [
    "I've got 3 machines and 3 tasks. Machine 1 costs 4, 2, 8; machine 2 costs 4, 3, 7; machine 3 costs 3, 1, 6. Machine 3 can't take task 2. Cheapest one-to-one assignment?",
    12,
  ],
  [
    "Cost matrix (rows are workers, columns are jobs): [[8,3,6],[5,4,9],[7,8,2]]. Worker 1 is not allowed to do job 2. Minimum total cost?",
    14,
  ],
  [
    "Assign A, B, C to X, Y, Z. A: X=8, Y=3, Z=6. B: X=5, Y=4, Z=9. C: X=7, Y=8, Z=2. Don't give Y to A. What's the minimal cost?",
    14,
  ],
  [
    "Pair each of P, Q with one of the jobs U, V. P takes 4 for U and 6 for V; Q takes 5 for U and 9 for V. Least total?",
    11,
  ],
  [
    "Workers W1, W2, W3; jobs J1, J2, J3. W1's costs are 8, 3, 6. W2's costs are 5, 4, 9. W3's costs are 7, 8, 2. Everyone gets exactly one job, and J2 is off limits for W1. What is the optimal cost?",
    14,
  ],
  [
    "| | J1 | J2 |\n|---|---|---|\n| W1 | 4 | 6 |\n| W2 | 5 | 9 |\nAssign each worker one job at minimum cost.",
    11,
  ],
  [
    "Three couriers (Kim, Lee, Max) have to be assigned to three deliveries (D1, D2, D3), one each. Kim's costs: 12, 9, 14. Lee's costs: 10, 11, 8. Max's costs: 7, 13, 10. Lee isn't available for D3. Find the cheapest total.",
    29,
  ],
  [
    "Allocate tasks T1, T2, T3 among staff A, B, C so that each person does exactly one task. The costs, in the order T1, T2, T3, are A: 5, 9, 1; B: 10, 3, 2; C: 8, 7, 4. A must not be given T3. What's the lowest achievable total?",
    12,
  ],
  [
    "Costs: W1 does J1 for 8, J2 for 3, J3 for 6; W2 does J1 for 5, J2 for 4, J3 for 9; W3 does J1 for 7, J2 for 8, J3 for 2. Each worker gets one job. Minimum total, given that W1 may not take J2?",
    14,
  ],
  [
    "We need to match pilots P1, P2, P3 with flights F1, F2, F3. P1: 4, 7, 3; P2: 2, 6, 5; P3: 8, 1, 9. P3 isn't certified for F2. What is the best (lowest) total cost?",
    17,
  ],
  [
    "There are 3 workers and 3 jobs. The first worker's costs are 8, 3, 6, the second's 5, 4, 9 and the third's 7, 8, 2. The first worker cannot do the second job. Minimum total cost?",
    14,
  ],
  [
    "A manager has three employees, E1, E2 and E3, and three projects, P1, P2 and P3. The cost of E1 on each project is 9, 2, 7; for E2 it is 6, 4, 3; for E3 it is 5, 8, 1. E1 can't be put on P2. What's the smallest possible total cost?",
    14,
  ],
  [
    "Three technicians must each be given a different repair. Costs (R1, R2, R3) — Tom: 4, 6, 8; Una: 7, 5, 9; Vic: 6, 9, 3. Una won't do R2. Find the minimum overall cost.",
    16,
  ],
  ["Assignment problem. W1 -> J1: 4, J2: 6; W2 -> J1: 5, J2: 9. Minimise the cost.", 11],
  [
    "Jobs J1, J2, J3 cost W1 8, 3, 6; W2 5, 4, 9; and W3 7, 8, 2. One job per worker, and J2 cannot be assigned to W1. Optimal total?",
    14,
  ],
  [
    "Give each of W1, W2, W3 a distinct job from J1, J2, J3 as cheaply as possible, except that W1 is barred from J2. W1 = [8, 3, 6], W2 = [5, 4, 9], W3 = [7, 8, 2].",
    14,
  ],
  [
    "Each of the workers W1, W2, W3 takes exactly one of the jobs J1, J2, J3. The cost table is W1: 8, 3, 6 / W2: 5, 4, 9 / W3: 7, 8, 2. Job J2 must not be done by W1. How cheaply can all the jobs be covered?",
    14,
  ],
  [
    "Find the optimal one-to-one assignment of W1, W2, W3 to J1, J2, J3, where the costs per job are W1 (8, 3, 6), W2 (5, 4, 9), W3 (7, 8, 2), keeping W1 off J2. What does it cost?",
    14,
  ],
  [
    "W1, W2 and W3 need to be matched with J1, J2 and J3. Row by row the costs are 8 3 6, 5 4 9, 7 8 2. Minimum total cost?",
    10,
  ],
  [
    "A ball rolls off a table 0.8 m high with a horizontal speed of 2.5 m/s. How far from the base of the table does it land?",
    2.5 * sqrt(1.6 / g),
  ],
  [
    "Is the system with characteristic polynomial s^3 + 2s^2 + 3s + 1 stable?",
    { verdict: "stable" },
  ],
  [
    "Assign A, B, C to X, Y, Z. A: 9, 2, 7; B: 6, 4, 3; C: 5, 8, 1. Who should do what, and what is the total cost?",
    9,
  ],
  ["Is the matrix [[0, 1], [-2, -3]] stable?", { verdict: "stable" }],
  ["Determine whether s^3 + s^2 + 2s + 8 is stable.", { verdict: "unstable" }],
  ["Check whether the system with matrix [[1, 2], [0, -3]] is stable.", { verdict: "unstable" }],
  ["Is the L1 point of the Earth-Moon system stable?", { verdict: "unstable" }],
  ["Is the transfer function 1/(s^2 + 2s + 5) stable?", { verdict: "stable" }],
  [
    "A marble is thrown horizontally at 3 m/s from a 1.2 m high table. How far away does it land?",
    3 * sqrt(2.4 / g),
  ],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. What is the least total cost?", 5],
  [
    "Find the speed of a satellite moving in a stable circular orbit about the Earth at a height of 3600 km.",
    sqrt(MU / (EARTH + 3.6e6)),
  ],
  ["What is the normal force on a 12 kg box resting on a horizontal table?", 12 * g],
]);

isNotMisledBy([
  [
    "Machines M1, M2, M3 and jobs A, B, C. Times in minutes: M1: 8, 3, 6; M2: 5, 4, 9; M3: 7, 8, 2. Job B may not go to M1. Minimise the total time.",
    14,
  ],
  [`${TABLE} If W1 does J2 then W2 cannot do J1. Lowest total cost?`, 14],
  [`${TABLE} W1 does J1. Lowest total cost?`, 14],
  [`${TABLE} A worker can do two jobs. Lowest total cost?`],
  [
    "Cost matrix (rows are jobs, columns are workers): [[8,3,6],[5,9,9],[7,8,2]]. Worker 1 is not allowed to do job 2. Minimum total cost?",
    19,
  ],
  [`${TABLE} W2 is on holiday. Lowest total cost?`],
  [`${TABLE} What is the second cheapest assignment?`, 14],
  [`${TABLE} What is the most expensive assignment?`, 25],
  [`${TABLE} Each job costs the same to set up. One worker does all the jobs. Minimum cost?`],
  [`${TABLE} A single worker must do every job. Minimum cost?`, 17],
  [`${TABLE} W1 prefers J1. Lowest total cost?`, 10],
  [`${TABLE} W1 hates J2 but can do it. Lowest total cost?`, 10],
  [`${TABLE} W1 is not required to do J2. Lowest total cost?`, 10],
  [`${TABLE} Use the greedy method. Total cost?`, 10],
  [`${TABLE} How many assignments are possible?`, 6],
  [`${TABLE} What is the number of possible assignments?`, 6],
  [`${TABLE} Workers can take multiple jobs. Lowest total?`, 10],
  [`${TABLE} W1 cannot do J2 unless needed. Lowest total cost?`, 14],
  [`${TABLE} Forget that W1 cannot do J2. Lowest total cost?`, 10],
  [`${TABLE} What does W1 cost in the cheapest assignment?`, 3],
  [`${TABLE} Only two jobs need doing. Lowest total cost?`, 5],
  [`${TABLE} Nobody may take their cheapest job. Lowest total cost?`, 19],
  [`${TABLE} What is the cheapest single job?`, 2],
  [`${TABLE} W1 and W2 cannot do J2, J3 cannot go to W3. Lowest total?`, 19],
  ["For what range of K is s^2 + K*s + 1 unstable?"],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. What is the shortest time?"],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. What is the lowest bid?", 1],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. What is the total of the table?", 15],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. A is listed in row Y. What is the least total cost?"],
  ["Is s^2 - s + 1 the characteristic polynomial of an unstable system?"],
  [
    "Assign A, B to X, Y. A: 1, 2; B: 3, 9. It is not true that A cannot do Y. What is the least total cost?",
    5,
  ],
  ["A ball is thrown horizontally at 5 m/s from a table 1 m long. How far away does it land?"],
  [
    "Assign A, B to X, Y. A: 1, 2; B: 3, 9. Each worker can do each job. What is the lowest cost per job?",
  ],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. Find the worker with the lowest total cost."],
  ["A ball is dropped from a table and hits the floor at 4 m/s. How long is the table?"],
  [
    "Assign A, B to X, Y. A: 1, 2; B: 3, 9. Keep A and B off X. What is the least total cost?",
    { feasible: false },
  ],
  [
    "Assign A, B to X, Y. A: 1, 2; B: 3, 9. All jobs are done by one worker. What is the least total cost?",
    3,
  ],
  ["Is the plant 1/(s - 1) stable under feedback with gain K = 3?"],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. What is the least cost of a job?", 1],
  ["A 5 kg box sits on a table with a force of 20 N applied. What is its acceleration?"],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 5. What does the worker cost?"],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. A worker can do all jobs. Least total cost?", 3],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. How many assignments are possible?", 2],
  [
    "Assign A, B to X, Y. A: 1, 2; B: 3, 9. They work together at the same time. What is the shortest time to finish all jobs?",
    3,
  ],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. What is the lowest cost in the table?", 1],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. What is the sum of all entries?", 15],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. In the best assignment, what does each worker cost?"],
  ["Is the matrix [[-1, 0], [0, -2]] stable under feedback control?"],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. Each worker is paid the same. What is the least total?"],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. A job is done by all. What is the least total?"],
  [
    "Assign A, B to X, Y. The scores are A: 1, 2; B: 3, 9, and low is best. What is the best total?",
    5,
  ],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. The manager takes a job. What is the least total cost?"],
  [
    "Assign A, B to X, Y. A: 1, 2; B: 3, 9. One job is to be done. What is the least total cost?",
    1,
  ],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. We need to hire one worker. What is the lowest cost?"],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. What is the worst total?", 10],
  ["Assign A, B to X, Y. The earnings are A: 1, 2; B: 3, 9. What is the best total?", 10],
  ["Assign A, B to X, Y. The sales are A: 1, 2; B: 3, 9. What is the best total?", 10],
  ["Assign A, B to X, Y. The output is A: 1, 2; B: 3, 9. What is the best total?", 10],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. A is ill. What is the least total?"],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. A takes X. What is the least total?", 10],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. What is the second best total?", 10],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. What is the least cost for A?", 1],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. What is the least average cost?", 2.5],
  ["A ball is dropped from a 20 m building on a table. How long does it fall?"],
  [
    "A 5 kg box is on a frictionless table and a man pushes the table with 20 N. What is its acceleration?",
    0,
  ],
  ["A ball is dropped from a height of 20 m above a table. How fast does it hit the ground?"],
  [
    "A 2 kg book is on a shelf 2 m above a table. What is its potential energy relative to the floor?",
  ],
  [
    "A girl lifts a 2 kg book to a 1.5 m shelf from a 0.5 m table. How much work does she do?",
    2 * g,
  ],
]);
