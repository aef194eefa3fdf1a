macros:
  - name: announce
    description: "{{ doc('announce') }}"
    meta: {owner: data}
    arguments: [{name: word, type: string, description: What to say}]
