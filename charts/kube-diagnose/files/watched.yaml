"": [pods]
