title: Hierarchical clustering
difficulty: medium
minutes: 2
text: Points are clustered agglomeratively with the Euclidean distance. No two distances are equal. Which statement is true?
options:
  - about: single
    correct: true
    text: Single linkage measures two clusters by their closest pair of points.
    why: It takes the smallest distance across the two clusters.
  - about: single
    correct: false
    text: Complete linkage measures two clusters by their closest pair of points.
    why: That is single linkage. Complete linkage takes the farthest pair.
  - about: first
    correct: true
    text: Single and complete linkage always make the same first merge.
    why: Between two single points, both linkages are the plain distance.
  - about: first
    correct: false
    text: Single and complete linkage always make the same last merge.
    why: They agree on the first merge. Later their clusters can differ.
  - about: nested
    correct: true
    text: Points that share a cluster are never parted by a later step.
    why: Clusters are only merged, so the clusterings are nested.
  - about: nested
    correct: false
    text: A point may move to a nearer cluster in a later step.
    why: That happens in k-means. A merge is never undone.
  - about: number
    correct: true
    text: The number of clusters can be chosen after the tree is built.
    why: Each cut of the dendrogram gives a clustering.
  - about: number
    correct: false
    text: The number of clusters has to be chosen before the first merge.
    why: The whole tree is built first, and can be cut at any height.
  - about: chain
    correct: true
    text: A thin chain of points can make single linkage join two distant groups.
    why: Each link of the chain is short, and only the shortest link counts.
  - about: chain
    correct: false
    text: Complete linkage tends to give longer, thinner clusters than single linkage.
    why: It favours compact clusters. Chains are typical of single linkage.
  - about: start
    correct: true
    text: Running the method twice on the same data gives the same tree.
    why: Nothing in it is random.
  - about: start
    correct: false
    text: The tree depends on the random centres from which the method starts.
    why: It has no centres to start from. Each point starts as its own cluster.
  - about: squares
    correct: true
    text: Squaring all distances leaves the order of single-linkage merges unchanged.
    why: Only the order of the distances matters.
  - about: squares
    correct: false
    text: Rescaling one feature leaves the order of single-linkage merges unchanged.
    why: It changes which points are closest.
  - about: drawing
    correct: true
    text: The height of a join in the dendrogram is the linkage distance of that merge.
    why: That is what the vertical axis shows.
  - about: drawing
    correct: false
    text: Leaves that are side by side in the dendrogram must be nearest neighbours.
    why: Branches can be flipped freely, so adjacent leaves may be far apart.
