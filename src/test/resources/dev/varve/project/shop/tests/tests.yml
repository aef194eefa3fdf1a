data_tests: [{name: no_refunds, description: None yet, config: {severity: error}}]
