def model(dbt, session):
    """Not this: dbt.ref('nothing')"""
    dbt.config(tags=["python"], packages=["numpy"])  # nor dbt.ref("this")
    return dbt.ref(
        "customers"  # the staging model
    )
