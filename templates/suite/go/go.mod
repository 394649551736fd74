module evaluator

go 1.21
