title: Density, mixtures and the quality of a clustering
difficulty: medium
minutes: 2
text: Unlabelled points are clustered with DBSCAN, k-means or a Gaussian mixture. Which statement is true?
options:
  - about: shape
    correct: true
    text: DBSCAN can separate two rings that have the same centre.
    why: It follows dense regions of any shape.
  - about: shape
    correct: false
    text: With $k = 2$, k-means can separate two rings that have the same centre.
    why: Its two clusters are divided by a straight line.
  - about: noise
    correct: true
    text: DBSCAN may leave some points out of every cluster.
    why: A point that is near no core point is noise.
  - about: noise
    correct: false
    text: DBSCAN assigns an isolated point to the nearest cluster.
    why: A point that is near no core point is left as noise.
  - about: radius
    correct: true
    text: A larger radius in DBSCAN never lowers the number of core points.
    why: Every neighbourhood can only gain points.
  - about: radius
    correct: false
    text: A larger radius in DBSCAN never lowers the number of clusters.
    why: Clusters merge as the radius grows, until only one is left.
  - about: border
    correct: true
    text: A border point in DBSCAN lies within the radius of a core point.
    why: It is reached from a core point, without being one.
  - about: border
    correct: false
    text: A border point in DBSCAN brings all its neighbours into its cluster.
    why: Only core points extend a cluster.
  - about: soft
    correct: true
    text: A Gaussian mixture can share one point among several components.
    why: Each component has a responsibility for the point.
  - about: soft
    correct: false
    text: A component's responsibilities add up to 1 over the points.
    why: A point's responsibilities add up to 1 over the components.
  - about: silhouette
    correct: true
    text: A negative silhouette means that another cluster is nearer on average.
    why: It is negative if $b < a$, where $a$ is the mean distance within the point's own cluster.
  - about: silhouette
    correct: false
    text: The silhouette of a point can be found only if its true class is known.
    why: It needs only the distances and the clustering.
  - about: k
    correct: true
    text: The best possible k-means cost never rises when $k$ is increased.
    why: A further centre can only shorten distances.
  - about: k
    correct: false
    text: The lowest k-means cost usually occurs at the true number of clusters.
    why: The best cost keeps falling, and is zero with a centre on every point.
  - about: purity
    correct: true
    text: Giving every point its own cluster makes the purity perfect.
    why: Each cluster then holds one class only.
  - about: purity
    correct: false
    text: Giving every point its own cluster makes the Rand index perfect.
    why: Pairs of the same class are then parted, and count as disagreements.
