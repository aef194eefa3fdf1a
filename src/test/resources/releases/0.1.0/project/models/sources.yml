sources: [{name: atomic, tables: [{name: accounts}, {name: changes}]}]
