title: Following a tree to its leaves
difficulty: easy
minutes: 3
draw:
  fees: '[integer(7, 12), integer(13, 22), integer(24, 48), integer(2, 6), integer(8, 18)]'
  sizes: shuffle(["small", "small", "large", "large", "large"])
  routes: choice(["local", "national", "abroad"], size=5)
  speeds: choice(["standard", "express"], size=5)
  leaf: >-
    [index(["local", "national", "abroad"], route) if size == "large" else 3 + index(["standard", "express"], speed)
    for size, route, speed in zip(sizes, routes, speeds)]
steps:
  charged: "[fees[i] for i in leaf]"
  total: sum(charged)
require:
  - len(unique(leaf)) >= 4
  - len(unique(fees)) == 5
mistakes:
  each-leaf-once:
    why: Each leaf was counted once; it counts once for each parcel that reaches it.
    instead:
      total: sum(fees)
  size-ignored:
    why: The test at the root was skipped, and every parcel was priced by its route.
    instead:
      charged: '[fees[index(["local", "national", "abroad"], route)] for route in routes]'
  priced-by-speed:
    why: The test at the root was skipped, and every parcel was priced by its speed.
    instead:
      charged: '[fees[3 + index(["standard", "express"], speed)] for speed in speeds]'
  branches-swapped:
    why: The branches of the root were swapped; a parcel follows the arc that bears its own value.
    instead:
      charged: >-
        [fees[index(["local", "national", "abroad"], route) if size == "small" else 3 + index(["standard", "express"], speed)]
        for size, route, speed in zip(sizes, routes, speeds)]
  last-parcel-missed:
    why: The last parcel was left out of the total.
    instead:
      total: sum(charged[:-1])
text: |
  A courier has learnt this regression tree for the cost of a parcel.

  << tree_diagram({"size": {"large": {"route": {"local": fees[0], "national": fees[1], "abroad": fees[2]}}, "small": {"speed": {"standard": fees[3], "express": fees[4]}}}}) >>

  << table({"Size": sizes, "Route": routes, "Speed": speeds}, across=True) >>

  What total cost does the tree predict for these five parcels?
answer: total
solution: |
  Each node tests one feature, each arc is one of its values, and each leaf is a prediction. A large parcel is priced by its
  route and a small one by its speed, which gives $<< sum_of(charged) >> = << total >>$.
