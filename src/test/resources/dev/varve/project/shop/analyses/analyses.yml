analyses: [{name: totals, description: By year}]
